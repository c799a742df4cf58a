@echo off
rem Runs an unpacked nimscope. The JVM's options are those of lib\java.sh, which gives the reasons.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME (if not exist "%JAVA%" goto missing) else (where /q java || goto missing)

"%JAVA%" -XX:+IgnoreUnrecognizedVMOptions -XX:+UseSerialGC -XX:MaxRAMPercentage=85 -Xmn32m -XX:-UsePerfData ^
  -XX:PretenureSizeThreshold=128k -XX:FreqInlineSize=150 -XX:InlineSmallCode=800 -XX:MaxRecursiveInlineLevel=0 ^
  %NIMSCOPE_OPTS% -jar "%~dp0..\lib\nimscope.jar" %*
exit /b %ERRORLEVEL%

:missing
echo nimscope: no Java was found; install JDK 17 or newer, or point JAVA_HOME at one 1>&2
exit /b 2
