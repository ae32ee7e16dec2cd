@echo off
rem Runs the tests. Arguments go to pytest.
setlocal
set "launcher=py -3"
py -3 -c "" >nul 2>nul
if errorlevel 1 set "launcher=python"
%launcher% "%~dp0launch.py" test %*
set "status=%errorlevel%"
if "%status%"=="9009" echo Goo needs Python 3.11 or later, from python.org. 1>&2
rem A double click gives no arguments, and its window would close before the error could be read.
if not "%status%"=="0" if "%~1"=="" pause
exit /b %status%
