#pragma once

#include "analysis/queries/codebase.hpp"

namespace glslayout::test {

/// A codebase of one shader and its headers.
class LoneShader : public Codebase {
public:
    explicit LoneShader(UnitPtr unit) : unit_(std::move(unit)) {}

    Readers readersOf(const SourceFile& /*file*/) override { return {{unit_}}; }
    SourcePtr findInclude(const Unit& /*unit*/, const SourceFile& /*includer*/, std::string_view /*name*/,
                          bool /*isAngled*/) override {
        return nullptr;
    }

private:
    UnitPtr unit_;
};

} // namespace glslayout::test
