struct Mote {
    vec3 position;
    REAL life;
    vec3 drift;
};
