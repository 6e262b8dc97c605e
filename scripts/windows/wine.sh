# Sourced by bash: sets up a Korean Windows 10 under Wine 8, and defines `on_wine` to run a program there.
home=${NEKAN_WINE:-${XDG_CACHE_HOME:-$HOME/.cache}/nekan-wine}
drive=$home/prefix/drive_c

for tool in wine localedef x86_64-w64-mingw32-ld; do
  command -v "$tool" >/dev/null || {
    echo "First: apt-get install --no-install-recommends wine wine64 locales binutils-mingw-w64-x86-64" >&2
    exit 1
  }
done

mkdir -p "$home/locales"
# The Korean locale gives code page 949.
[[ -d $home/locales/ko_KR.UTF-8 ]] || localedef -i ko_KR -f UTF-8 "$home/locales/ko_KR.UTF-8"
export WINEPREFIX=$home/prefix WINEDEBUG=-all
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe="
korean=(env LOCPATH="$home/locales" LC_ALL=ko_KR.UTF-8)

# Python under Wine can write to a pipe, but not to a Linux file.
# iconv would show nothing until the program has ended.
on_wine() {
  : | "${korean[@]}" wine "$@" 2>&1 | python3 -c '
import codecs, os
for text in codecs.iterdecode(iter(lambda: os.read(0, 4096), b""), "cp949", "replace"):
    print(text, end="", flush=True)'
}

if [[ ! -e $home/ready ]]; then
  {
    "${korean[@]}" wineboot --init
    "${korean[@]}" wine winecfg -v win10
    # Wine 8 lacks ProcessPrng, which Rust's libraries call, and NumPy needs Microsoft's C library.
    printf 'LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n' >"$home/prng.def"
    x86_64-w64-mingw32-ld --shared -e 0 "$home/prng.def" -o "$drive/windows/system32/bcryptprimitives.dll"
    "${korean[@]}" wine reg add 'HKCU\Software\Wine\AppDefaults\python.exe\DllOverrides' \
      /v ucrtbase /d native,builtin /f
    wineserver --wait
  } </dev/null &>"$home/setup.log"
  touch "$home/ready"
fi

# Wine's services are started apart, or they would hold the first program's pipe open.
if setsid "${korean[@]}" wineserver --persistent </dev/null &>/dev/null; then
  trap 'wineserver --kill' EXIT
  setsid "${korean[@]}" wine cmd /c exit </dev/null &>/dev/null
fi
