#include "server/serve.hpp"

#include "server/escape_controls.hpp"
#include "server/log.hpp"
#include "server/platform/acceptor.hpp"
#include "server/platform/process.hpp"
#include "server/platform/standard_streams.hpp"

#include <asio/io_context.hpp>
#include <asio/signal_set.hpp>

#include <csignal>
#include <cstdio>
#include <list>
#include <utility>

namespace glslayout {
namespace {

constexpr int setUpFailure = 2;
constexpr std::chrono::seconds processCheckPeriod{2};

void logFault(std::string_view fault) {
    logText(LogLevel::Warning, fault);
}

struct Client {
    Client(std::shared_ptr<lsp::Transport> transport, lsp::Connection::Strangers strangers, lsp::EventLoop& loop,
           const SessionFactory& makeSession)
        : connection(std::move(transport), strangers), session(makeSession(connection, loop)) {
        connection.onFault = logFault;
        connection.start();
    }

    lsp::Connection connection;
    std::unique_ptr<Session> session;
};

/// One failed task must not end the server.
void runUntilStopped(lsp::EventLoop& loop) {
    while (true) {
        try {
            loop.run();
            return;
        } catch (const std::exception& error) {
            log(LogLevel::Error, "a task failed: {}", error.what());
        }
    }
}

void closeWhenGone(std::int32_t processId, lsp::Connection& connection, lsp::Timer& timer) {
    timer.start(processCheckPeriod, [processId, &connection, &timer] {
        if (isProcessAlive(processId))
            closeWhenGone(processId, connection, timer);
        else
            connection.close();
    });
}

void announce(std::string_view text) {
    std::fputs(format("glslayout: {}\n", escapeControls(text)).c_str(), stderr);
}

} // namespace

int serveStdio(const SessionFactory& makeSession) try {
    ignoreBrokenPipes();
    lsp::EventLoop loop;
    Client client(openStandardTransport(loop), lsp::Connection::Strangers::Answer, loop, makeSession);
    lsp::Timer processCheck(loop);
    int exitStatus = 1;
    client.connection.onClientProcess = [&](std::int32_t processId) {
        if (processId > 0)
            closeWhenGone(processId, client.connection, processCheck);
    };
    client.connection.onClosed = [&](int status) {
        exitStatus = status;
        loop.stop();
    };
    runUntilStopped(loop);
    return exitStatus;
} catch (const std::exception& error) {
    announce(format("cannot serve standard input and output: {}", error.what()));
    return setUpFailure;
}

int serveListening(std::string_view address, const SessionFactory& makeSession) try {
    ignoreBrokenPipes();
    lsp::EventLoop loop;
    std::list<Client> clients;
    // A client's process is not watched here: its socket closes with it, and it may be in another container.
    const auto accept = [&](std::shared_ptr<lsp::Transport> transport) {
        const auto client =
            clients.emplace(clients.end(), std::move(transport), lsp::Connection::Strangers::Drop, loop, makeSession);
        client->connection.onClosed = [&clients, client](int /*status*/) { clients.erase(client); };
    };
    asio::signal_set signals(loop.context(), SIGINT, SIGTERM);
    signals.async_wait([&loop](std::error_code error, int /*signal*/) {
        if (!error)
            loop.stop();
    });
    const std::unique_ptr<Acceptor> acceptor = acceptOwnUser(loop, address, {accept, logFault});
    announce(format("listening on {}", acceptor->address()));
    runUntilStopped(loop);
    return 0;
} catch (const std::exception& error) {
    announce(format("cannot listen on {}: {}", address, error.what()));
    return setUpFailure;
}

} // namespace glslayout
