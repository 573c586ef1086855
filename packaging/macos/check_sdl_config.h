/* Stands in for SDL_config.h in check.sh, because Debian's describes Linux. */
#pragma once

#include "SDL_platform.h"

#define HAVE_ALLOCA_H 1
#define HAVE_CTYPE_H 1
#define HAVE_INTTYPES_H 1
#define HAVE_MATH_H 1
#define HAVE_STDINT_H 1
#define HAVE_STDIO_H 1
#define HAVE_STRING_H 1
#define SDL_VIDEO_DRIVER_COCOA 1
#define STDC_HEADERS 1
