#pragma once

#include <QIODevice>

#include <cstdio>

namespace parlor {

/// While it lives, Windows treats the standard streams as other systems do: a terminal shows UTF-8, and a file or a
/// pipe gets its bytes unchanged.
class StandardStreams {
public:
    StandardStreams();
    ~StandardStreams(); // NOLINT(performance-trivially-destructible): it has work on Windows
    StandardStreams(const StandardStreams&) = delete;
    StandardStreams& operator=(const StandardStreams&) = delete;

    static bool isTerminal(std::FILE* stream);

private:
    [[maybe_unused]] unsigned m_outputCodePage = 0;
};

/// Standard input, handed over as each line comes. A QFile would lose all that follows a zero byte in a line, and so
/// all of UTF-16. A closed standard input reads as an empty one.
class StandardInput : public QIODevice {
public:
    StandardInput() { QIODevice::open(ReadOnly | Unbuffered); }

    bool isSequential() const override { return true; }

protected:
    qint64 readData(char* data, qint64 maxSize) override { return readLineData(data, maxSize); }
    qint64 readLineData(char* data, qint64 maxSize) override;
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    int nextByte();

    /// What is left of the line that was typed at a Windows console, in UTF-8.
    QByteArray m_typed;
};

} // namespace parlor
