#pragma once

#include "analysis/source/include_resolver.hpp"

#include <optional>

namespace glslayout::test {

/// A fuzzer's input as one file, or as two with a form feed between them.
struct InputFiles {
    explicit InputFiles(std::string_view input) : first(input.substr(0, input.find('\f'))) {
        if (first.size() < input.size())
            second = input.substr(first.size() + 1);
    }

    std::string_view first;
    std::optional<std::string_view> second;
};

/// The first file of an input as a shader, and the second as the header that every `#include` finds.
struct ShaderAndHeader final : IncludeResolver {
    explicit ShaderAndHeader(const InputFiles& files, std::string path = "test.glsl")
        : shader(std::make_shared<const SourceFile>(std::move(path), std::string(files.first))),
          header(files.second ? std::make_shared<const SourceFile>("header.h", std::string(*files.second)) : nullptr) {}

    FileLookup resolve(const SourceFile& /*includer*/, std::string_view /*name*/, bool /*isAngled*/) override {
        return {header, header ? "" : "no such file"};
    }

    SourcePtr shader;
    SourcePtr header;
};

} // namespace glslayout::test
