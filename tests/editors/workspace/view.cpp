#include <glm/glm.hpp>

struct View {
    glm::mat4 toClip;
    glm::vec4 eye;
    float exposure;
    float gamma;
};
