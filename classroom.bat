@echo off
rem Double-click this on Windows to let a class play. It runs "run.py serve --lan".
title Bulls and Cows: keep this window open during the lesson
set "launcher=python"
where py >nul 2>nul && set "launcher=py -3"
%launcher% -c "" >nul 2>nul || (
  echo Bulls and Cows needs Python 3.11 or later. Get it from https://www.python.org/downloads/
  pause
  exit /b 1
)
%launcher% "%~dp0run.py" serve --lan %* || pause
