#include "clock.h"
#include "spark.h"

int main() {
    Spark spark{};
    Clock clock{};
    /* 温度 🔥 */ spark.heat = hostOnly(spark);
    return clock.ticks;
}
