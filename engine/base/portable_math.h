// Each C library rounds sin, pow and their kin in its own way, which would make a replay differ
// between platforms. The build includes this header first in the engine, Lua and Box2D, so that
// those names mean our copy of musl's. Besides them, the simulation may call only what IEEE 754
// defines exactly (sqrt, floor, fmod and the like): not hypot, expf or powf.
#pragma once

#ifdef __cplusplus
#include <cmath>
extern "C" {
#else
#include <math.h>

double portable_sin(double), portable_cos(double), portable_tan(double);
double portable_asin(double), portable_acos(double), portable_atan(double);
double portable_exp(double), portable_log(double), portable_log2(double), portable_log10(double);
double portable_atan2(double, double), portable_pow(double, double);
#define sin portable_sin
#define cos portable_cos
#define tan portable_tan
#define asin portable_asin
#define acos portable_acos
#define atan portable_atan
#define atan2 portable_atan2
#define exp portable_exp
#define log portable_log
#define log2 portable_log2
#define log10 portable_log10
#define pow portable_pow
#endif

float portable_sinf(float), portable_cosf(float), portable_atanf(float);
float portable_atan2f(float, float);
#define sinf portable_sinf
#define cosf portable_cosf
#define atanf portable_atanf
#define atan2f portable_atan2f

#ifdef __cplusplus
}
#endif

#ifdef BUILDING_PORTABLE_MATH // musl's private names clash with glibc's declarations.
#define __sin portable_kernel_sin
#define __cos portable_kernel_cos
#define __tan portable_kernel_tan
#define __sinl portable_kernel_sinl
#define __cosl portable_kernel_cosl
#define __tanl portable_kernel_tanl
#endif
