#include "app/cli/StandardStreams.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <initializer_list>
#else
#include <unistd.h>
#endif

namespace parlor {

#ifdef _WIN32

StandardStreams::StandardStreams() : m_inputCodePage(GetConsoleCP()), m_outputCodePage(GetConsoleOutputCP()) {
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (!isTerminal(stream))
            _setmode(_fileno(stream), _O_BINARY);
    }
}

StandardStreams::~StandardStreams() {
    // The terminal outlives the program, and would keep them.
    SetConsoleCP(m_inputCodePage);
    SetConsoleOutputCP(m_outputCodePage);
}

bool StandardStreams::isTerminal(std::FILE* stream) {
    return _isatty(_fileno(stream)) != 0;
}

#else

StandardStreams::StandardStreams() = default;
StandardStreams::~StandardStreams() = default;

bool StandardStreams::isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

#endif

qint64 StandardInput::readLineData(char* data, qint64 maxSize) {
    qint64 size = 0;
    for (int byte = 0; size < maxSize && byte != '\n'; ++size) {
        byte = std::getc(stdin);
        if (byte == EOF)
            return size > 0 ? size : -1;
        data[size] = static_cast<char>(byte);
    }
    return size;
}

} // namespace parlor
