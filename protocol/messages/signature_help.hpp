#pragma once

#include "protocol/messages/common.hpp"

namespace glslayout::lsp {

struct SignatureInformation {
    std::string label;
    /// Plain text.
    std::string documentation;
    /// Each is a part of `label`.
    std::vector<std::string> parameters;
};

struct SignatureHelp {
    std::vector<SignatureInformation> signatures;
    std::size_t activeSignature = 0;
    std::size_t activeParameter = 0;
};

inline void writeJson(JsonWriter& writer, const SignatureInformation& signature) {
    const auto parameters = [&](JsonWriter& list) {
        list.array(signature.parameters, [&](const std::string& label) { list.object().field("label", label); });
    };
    writer.object()
        .field("label", signature.label)
        .fieldIf(!signature.documentation.empty(), "documentation", signature.documentation)
        .field("parameters", parameters);
}

inline void writeJson(JsonWriter& writer, const SignatureHelp& help) {
    writer.object()
        .field("signatures", help.signatures)
        .field("activeSignature", help.activeSignature)
        .field("activeParameter", help.activeParameter);
}

} // namespace glslayout::lsp
