#pragma once

#include <cstdio>

namespace parlor {

/// While it lives, Windows treats the standard streams as other systems do: a terminal speaks UTF-8, and a file or a
/// pipe gets its bytes unchanged.
class StandardStreams {
public:
    StandardStreams();
    ~StandardStreams(); // NOLINT(performance-trivially-destructible): it has work on Windows
    StandardStreams(const StandardStreams&) = delete;
    StandardStreams& operator=(const StandardStreams&) = delete;

    static bool isTerminal(std::FILE* stream);

private:
    [[maybe_unused]] unsigned m_inputCodePage = 0;
    [[maybe_unused]] unsigned m_outputCodePage = 0;
};

} // namespace parlor
