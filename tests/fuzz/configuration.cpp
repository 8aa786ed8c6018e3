#include "protocol/json/json.hpp"
#include "server/log.hpp"
#include "server/project/configuration_reader.hpp"
#include "server/project/paths.hpp"
#include "tests/fuzz/promise.hpp"
#include "tests/fuzz/targets.hpp"

namespace glslayout::test {
namespace {

void promiseAbsolute(const OptionLayer& settings) {
    for (const std::string& folder : settings.includeDirectories)
        promise(isDiskPath(folder), "an include folder is absolute");
}

void use(const ConfigurationResult& result) {
    if (const auto* fault = std::get_if<ConfigurationFault>(&result)) {
        promise(!fault->message.empty(), "a fault has a message");
        if (fault->file)
            promiseInFile({fault->file.get(), fault->span});
        return;
    }
    const auto& configuration = std::get<Configuration>(result);
    for (const std::string_view path : {"/project/a.comp", "/project/shaders/post/blur.frag", "/elsewhere/a.h"}) {
        if (configuration.excludes(path))
            continue;
        OptionLayer settings;
        configuration.applyTo(path, settings);
        for (const Variant& variant : configuration.variantsOf(path))
            settings.apply(variant.settings);
        promiseAbsolute(settings);
    }
}

std::optional<Json> parseIfValid(std::string_view text) {
    try {
        return Json::parse(text);
    } catch (const JsonError&) {
        return std::nullopt;
    }
}

} // namespace

void fuzzConfiguration(std::string_view input) {
    configureLog(LogLevel::Off);
    use(readConfiguration(std::make_shared<const SourceFile>("/project/glslayout.json", std::string(input))));
    if (const std::optional<Json> json = parseIfValid(input))
        use(readEditorSettings(*json, "/project"));
}

} // namespace glslayout::test
