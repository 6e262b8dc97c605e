@echo off
chcp 949 >nul
rem A double click inside the ZIP copies only this file to a temporary folder.
if not exist "%~dp0python\python.exe" goto packed
if not exist "%~dp0python\unpacked.txt" goto unfinished
"%~dp0python\python.exe" -m nekan.cli.launcher {options}
if not errorlevel 1 exit /b 0
echo.
echo 네 칸을 켜지 못했습니다. 위의 안내를 확인하세요.
goto wait

:packed
echo 먼저 압축을 풀어야 합니다.
echo.
echo  1. 받은 ZIP 파일을 마우스 오른쪽 단추로 누르고 '압축 풀기'를 고르세요.
echo  2. 풀린 폴더에서 이 파일을 다시 두 번 클릭하세요.
echo.
echo 이미 풀었다면 이 파일을 원래 폴더에 돌려놓으세요. 바탕 화면에는 바로 가기를 만들면 됩니다.
goto wait

:unfinished
echo 압축이 다 풀리지 않았습니다. 끝날 때까지 기다리거나, 처음부터 다시 푸세요.

:wait
echo.
pause
exit /b 1
