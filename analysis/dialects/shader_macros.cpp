#include "analysis/dialects/shader_macros.hpp"

#include "analysis/support/format.hpp"
#include "analysis/support/text.hpp"
#include "analysis/unit/inference.hpp"

namespace glslayout {
namespace {

/// One string of a field, which may have a list of them.
struct Field {
    std::string key;
    Span value;
    /// Which of the macro's `shaders` it belongs to, from 1. With 0, it is for all.
    std::size_t entry = 0;
};

/// Follows the code between strings, to tell which field of which macro each string is in.
class MacroReader {
public:
    std::vector<std::vector<Field>> macros;

    void read(const HostString& string) {
        std::string word;
        for (const char character : string.before) {
            if (isWordCharacter(character)) {
                word += character;
            } else if (character > ' ') {
                readPunctuation(character, word);
                word.clear();
            } else if (depth_ == 0) {
                word.clear();
            }
        }
        if (depth_ > 0)
            macros.back().push_back({key_, string.span, depth_ >= entryDepth && isInEntry_ ? entry_ : 0});
    }

private:
    /// As in `shader! { shaders: { name: { ... } } }`.
    static constexpr int entryDepth = 3;

    void readPunctuation(char character, const std::string& word) {
        if (character == '!' && word == "shader" && depth_ == 0) {
            macros.emplace_back();
            isOpening_ = true;
        } else if (character == ':') {
            key_ = word;
        } else if ((isOpening_ || depth_ > 0) && (character == '{' || character == '(' || character == '[')) {
            isOpening_ = false;
            if (++depth_ == entryDepth) {
                isInEntry_ = character == '{';
                ++entry_;
            }
        } else if (depth_ > 0 && (character == '}' || character == ')' || character == ']')) {
            --depth_;
        }
    }

    int depth_ = 0;
    bool isOpening_ = false;
    bool isInEntry_ = false;
    std::size_t entry_ = 0;
    std::string key_;
};

UnitOptions optionsOf(std::string_view text, std::span<const Field> fields, std::size_t entry) {
    UnitOptions options{.env = TargetEnv::Vulkan13};
    options.stageReason = options.envReason = "its `shader!` says so";
    std::vector<std::string_view> defines;
    for (const Field& field : fields) {
        const std::string_view value = text.substr(field.value.begin, field.value.size());
        if (field.entry != 0 && field.entry != entry)
            continue;
        if (field.key == "ty")
            options.stage = parseStage(value) ? parseStage(value) : stageOfWords(value);
        else if (field.key == "vulkan_version")
            options.env = parseTargetEnv(format("vulkan{}", value));
        else if (field.key == "spirv_version")
            options.flags.spirvMinor = parseSpirvMinor(value);
        else if (field.key == "define")
            defines.push_back(value);
    }
    for (std::size_t i = 0; i + 1 < defines.size(); i += 2)
        options.defines.emplace(defines[i], defines[i + 1]);
    return options;
}

} // namespace

std::vector<MacroShader> macroShadersOf(std::string_view text, std::span<const HostString> strings) {
    MacroReader reader;
    for (const HostString& string : strings)
        reader.read(string);
    std::vector<MacroShader> shaders;
    for (const std::vector<Field>& fields : reader.macros) {
        for (const Field& field : fields) {
            if (isOneOf(field.key, {"src", "path"}))
                shaders.push_back({field.value, field.key == "path", optionsOf(text, fields, field.entry)});
        }
    }
    return shaders;
}

} // namespace glslayout
