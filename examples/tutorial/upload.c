// Writes the buffer of sparks.comp to a file. A real program would hand these bytes to Vulkan.

#include <stdio.h>

struct Spark {
    float position[3];
    float velocity[3];
};

int main(void) {
    // Static, so that any padding in it is zero.
    static struct Spark sparks[4];
    for (int i = 0; i < 4; ++i) {
        for (int axis = 0; axis < 3; ++axis) {
            sparks[i].position[axis] = (float)(10 * (i + 1) + axis);
            sparks[i].velocity[axis] = (float)(-1 - axis);
        }
    }

    FILE* file = fopen("sparks.bin", "wb");
    if (!file || fwrite(sparks, sizeof sparks, 1, file) != 1 || fclose(file) != 0) {
        perror("sparks.bin");
        return 1;
    }
    return 0;
}
