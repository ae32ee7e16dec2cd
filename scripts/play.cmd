@echo off
rem Plays Goo from this checkout. Arguments go to goo.
setlocal
set "launcher=python"
where py >nul 2>nul && set "launcher=py -3"
%launcher% "%~dp0launch.py" play %*
exit /b %errorlevel%
