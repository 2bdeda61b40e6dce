#include "app/cli/StandardStreams.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <initializer_list>
#else
#include <unistd.h>
#endif

namespace parlor {

#ifdef _WIN32

namespace {

/// Empty at the end of the input, which Ctrl+Z at the start of a line marks.
QString readTypedLine(HANDLE console) {
    QString line;
    std::array<wchar_t, 256> units{};
    DWORD count = 0;
    while (!line.endsWith(u'\n') && ReadConsoleW(console, units.data(), DWORD{units.size()}, &count, nullptr) &&
           count > 0)
        line += QString::fromWCharArray(units.data(), count);
    return line.startsWith(u'\x1A') ? QString() : line;
}

} // namespace

StandardStreams::StandardStreams() : m_outputCodePage(GetConsoleOutputCP()) {
    SetConsoleOutputCP(CP_UTF8);
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (!isTerminal(stream))
            _setmode(_fileno(stream), _O_BINARY);
    }
}

StandardStreams::~StandardStreams() {
    // The terminal outlives the program, and would keep it.
    SetConsoleOutputCP(m_outputCodePage);
}

bool StandardStreams::isTerminal(std::FILE* stream) {
    // Not _isatty(), for which NUL is a terminal too.
    DWORD mode = 0;
    return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))), &mode) != 0;
}

int StandardInput::nextByte() {
    // A console gives all of what is typed only as UTF-16: read as bytes, what is not ASCII comes as zeros.
    static const bool isTyped = StandardStreams::isTerminal(stdin);
    if (!isTyped)
        return std::getc(stdin);
    if (m_typed.isEmpty())
        m_typed = readTypedLine(GetStdHandle(STD_INPUT_HANDLE)).toUtf8();
    if (m_typed.isEmpty())
        return EOF;
    const auto byte = static_cast<unsigned char>(m_typed.front());
    m_typed.remove(0, 1);
    return byte;
}

#else

StandardStreams::StandardStreams() = default;
StandardStreams::~StandardStreams() = default;

bool StandardStreams::isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

int StandardInput::nextByte() { // NOLINT(readability-convert-member-functions-to-static): not on Windows
    return std::getc(stdin);
}

#endif

qint64 StandardInput::readLineData(char* data, qint64 maxSize) {
    qint64 size = 0;
    for (int byte = 0; size < maxSize && byte != '\n'; ++size) {
        byte = nextByte();
        if (byte == EOF)
            return size > 0 ? size : -1;
        data[size] = static_cast<char>(byte);
    }
    return size;
}

} // namespace parlor
