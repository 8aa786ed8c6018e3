#version 460
#include "spark.h"

layout(std430, binding = 0) buffer Sparks { Spark sparks[]; };

void main() {
    /* 温度 🔥 */ sparks[0].heat = shaderOnly(sparks[1]);
}
