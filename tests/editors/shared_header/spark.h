struct Spark {
    /* 温度 🔥 */ float heat;
    float age;
};

#ifdef __cplusplus
static_assert(sizeof(Spark::heat) == 4, "");
inline float hostOnly(Spark spark) { return spark.heat; }
#else
/* 温度 🔥 */ float shaderOnly(Spark spark) { return spark.heat; }
#endif
