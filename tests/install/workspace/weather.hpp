// The length of `wind` is known only if libclang finds Clang's own headers.
#include <float.h>

struct Weather {
    float haze;
    float wind[FLT_RADIX + 1];
    float rain;
};
