@echo off
rem Runs the tests. Arguments go to pytest.
setlocal
set "launcher=python"
where py >nul 2>nul && set "launcher=py -3"
%launcher% "%~dp0launch.py" test %*
exit /b %errorlevel%
