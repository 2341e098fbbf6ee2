@echo off
rem Runs Gauntlet from any folder. It takes Java from JAVA_HOME or else the PATH, and flags for it
rem from GAUNTLET_OPTS.
setlocal
if defined JAVA_HOME goto fromHome
set "GAUNTLET_JAVA=java.exe"
where /q java.exe && goto run
goto noJava

:fromHome
set "GAUNTLET_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%GAUNTLET_JAVA%" goto run

:noJava
echo gauntlet: there is no java to run; set JAVA_HOME to Java 17 or later 1>&2
exit /b 3

:run
rem The serial collector leaves the cores to the workers. Java refuses a second choice of collector.
set "GAUNTLET_GC=-XX:+UseSerialGC"
set | findstr /r /c:"^GAUNTLET_OPTS=.*+Use[A-Za-z1]*GC" /c:"^_*JAVA_[A-Z_]*OPTIONS=.*+Use[A-Za-z1]*GC" /c:"^JDK_JAVA_OPTIONS=.*+Use[A-Za-z1]*GC" >nul && set "GAUNTLET_GC="
"%GAUNTLET_JAVA%" %GAUNTLET_GC% -XX:-UsePerfData %GAUNTLET_OPTS% -jar "%~dp0..\lib\gauntlet.jar" %*
exit /b %ERRORLEVEL%
