#!/bin/sh
# Installs those of its arguments that are missing, and says what it runs.
# Each is a command's name, or sdl2 for SDL2's development files, or mesa for OpenGL in software.
# Only apt is tested.
set -eu

has() { command -v "$1" >/dev/null; }

present() {
	case $1 in
	sdl2) has pkg-config && pkg-config --exists sdl2 ;;
	mesa) [ -e /usr/share/doc/libgl1-mesa-dri -a -e /usr/share/doc/libgl1 ] || ! has apt-get ;;
	Xvfb | xauth | xdotool) has "$1" || [ "$(uname)" != Linux ] ;; # only Linux runs the window tests
	*) has "$1" ;;
	esac
}

package() {
	case $1/$2 in
	apt-get/sdl2) echo libsdl2-dev ;;
	apt-get/cc) echo gcc libc6-dev ;;
	apt-get/Xvfb) echo xvfb ;;
	apt-get/xz) echo xz-utils ;;
	apt-get/qemu-aarch64) echo qemu-user ;;
	apt-get/wine) echo wine wine64 ;;
	apt-get/x86_64-w64-mingw32-gcc) echo gcc-mingw-w64-x86-64-win32 ;;
	apt-get/mesa) echo libgl1 libglx-mesa0 libgl1-mesa-dri ;;
	apt-get/glslangValidator) echo glslang-tools ;;
	*/x86_64-w64-mingw32-gcc) echo mingw-w64-gcc ;;
	brew/npm) echo node ;;
	dnf/sdl2) echo SDL2-devel ;;
	dnf/Xvfb) echo xorg-x11-server-Xvfb ;;
	dnf/xauth) echo xorg-x11-xauth ;;
	pacman/Xvfb) echo xorg-server-xvfb ;;
	pacman/xauth) echo xorg-xauth ;;
	pacman/pkg-config) echo pkgconf ;;
	apt-get/montage) echo imagemagick gsfonts ;;
	dnf/montage) echo ImageMagick ;;
	*/montage) echo imagemagick ;;
	*/cc) echo gcc ;;
	*) echo "$2" ;;
	esac
}

run() {
	echo "+ $*" >&2
	"$@"
}

missing=
for need; do present "$need" || missing="$missing $need"; done
[ -n "$missing" ] || exit 0

for manager in apt-get dnf pacman brew ""; do
	[ -n "$manager" ] || { echo "Install these, then try again:$missing" >&2 && exit 1; }
	has "$manager" && break
done
packages=$(for need in $missing; do package "$manager" "$need"; done)
sudo=
[ "$(id -u)" = 0 ] || sudo=sudo

echo "Missing:$missing" >&2
[ "$manager" = apt-get ] || echo "Installing with $manager is untested." >&2
case $manager in
apt-get)
	run $sudo apt-get update -qq
	run $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages
	;;
dnf) run $sudo dnf install -y $packages ;;
pacman) run $sudo pacman -S --needed --noconfirm $packages ;;
brew) run brew install $packages ;;
esac
