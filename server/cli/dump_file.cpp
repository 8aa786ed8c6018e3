#include "server/cli/dump_file.hpp"

#include "analysis/support/format.hpp"
#include "server/cli/command.hpp"
#include "server/platform/native_path.hpp"
#include "server/project/paths.hpp"

#include <iostream>

namespace glslayout {

DumpFile::DumpFile(const std::string& given) : name_(given == "-" ? "standard input" : given) {
    if (given == "-") {
        stream_ = &std::cin;
        return;
    }
    const std::string path = normalizePath(given, workingDirectory());
    const FileStamp stamp = stampOnDisk(path);
    if (stamp.kind == FileStamp::Kind::Folder)
        throw CommandError(format("{} is a folder, not a dump", given));
    file_.open(nativePath(path), std::ios::binary);
    if (!file_)
        throw CommandError(format("cannot read {}: {}", given, std::generic_category().message(errno)));
    canSeek_ = stamp.isFile();
    if (canSeek_)
        size_ = stamp.size;
}

std::string_view DumpFile::read(std::uint64_t position, std::size_t count) {
    if (size_ && position >= *size_)
        return {};
    if (canSeek_ && position > start_ + held_.size()) {
        held_.clear();
        start_ = position;
        stream_->seekg(static_cast<std::streamoff>(position));
    }
    while (start_ + held_.size() < position + count && stream_->good()) {
        const std::size_t passed = std::min<std::uint64_t>(position - start_, held_.size());
        held_.erase(0, passed);
        start_ += passed;
        readMore();
    }
    return std::string_view(held_).substr(std::min<std::uint64_t>(position - start_, held_.size()), count);
}

void DumpFile::readMore() {
    constexpr std::size_t pieceSize = 1 << 16;
    const std::size_t before = held_.size();
    held_.resize(before + pieceSize);
    stream_->read(&held_[before], pieceSize);
    held_.resize(before + static_cast<std::size_t>(stream_->gcount()));
    if (stream_->bad() || (stream_ == &std::cin && std::ferror(stdin)))
        throw CommandError(format("cannot read {}", name_));
    if (stream_->eof())
        size_ = start_ + held_.size();
}

} // namespace glslayout
