#pragma once

#include "analysis/host/export.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host_compiler.hpp"
#include "tests/support/shader.hpp"

namespace glslayout::test {

inline std::string exported(std::string_view language, std::string shader, ExportOptions options = {}) {
    options.language = findHostLanguage(language);
    return exportHostCode(*analyseText(std::move(shader)), options);
}

/// It passes for a language whose compiler is not installed.
inline void checkCompiles(std::string_view language, const std::string& source) {
    if (!hasHostCompiler(language))
        return;
    const HostBuild build = compileHostCode(language, source);
    INFO(language << "\n" << build.log.substr(0, 4000));
    CHECK(build.succeeded);
}

} // namespace glslayout::test
