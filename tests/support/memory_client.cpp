#include "tests/support/memory_client.hpp"

#include "protocol/rpc_message.hpp"

#include <algorithm>
#include <utility>

namespace glslayout::test {

std::string request(int id, std::string_view method, std::string_view params) {
    return lsp::frame(lsp::printMessage(std::to_string(id), method, params));
}

std::string notification(std::string_view method, std::string_view params) {
    return lsp::frame(lsp::printMessage({}, method, params));
}

void MemoryClient::write(std::string_view bytes) {
    if (receiver_)
        receiver_->receive(bytes);
    if (receiver_)
        receiver_->caughtUp();
}

void MemoryClient::hangUp() {
    if (receiver_)
        receiver_->ended({});
}

std::vector<Json> MemoryClient::read() {
    return std::exchange(unread_, {});
}

Json MemoryClient::call(std::string_view method, std::string_view params) {
    const int id = ++lastId_;
    write(request(id, method, params));
    const auto found = std::ranges::find_if(unread_, [&](const Json& message) {
        return message["id"].dump() == std::to_string(id) && !message["method"].hasValue();
    });
    if (found == unread_.end())
        return {};
    Json reply = *found;
    unread_.erase(found);
    return reply;
}

void MemoryClient::send(std::string_view bytes) {
    frames_.feed(bytes);
    while (const auto next = frames_.next())
        unread_.push_back(Json::parse(next->text));
}

void MemoryClient::close(std::function<void()> done) {
    receiver_ = nullptr;
    done();
}

} // namespace glslayout::test
