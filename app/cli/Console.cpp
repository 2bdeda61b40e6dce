#include "app/cli/Console.h"

#include "models/common/TextFile.h"

#include <QDir>

#include <cstdio>

namespace parlor {

namespace {

bool send(std::FILE* stream, QByteArrayView bytes) {
    const auto size = static_cast<std::size_t>(bytes.size());
    return std::fwrite(bytes.data(), 1, size, stream) == size && std::fflush(stream) == 0;
}

} // namespace

void Console::print(const QString& text) {
    write(text.toUtf8() + '\n');
}

void Console::write(QByteArrayView bytes) {
    showProgress({});
    if (!send(stdout, bytes) && !std::exchange(m_outputFailed, true))
        complain(QStringLiteral("Cannot write the output: %1.").arg(qt_error_string()));
}

void Console::note(const QString& message) {
    showProgress({});
    send(stderr, message.toUtf8() + '\n');
}

void Console::complain(const QString& message) {
    m_failed = true;
    note(message);
}

void Console::showProgress(const QString& text) {
    if ((text.isEmpty() && m_progressWidth == 0) || !StandardStreams::isTerminal(stderr))
        return;
    send(stderr, text.leftJustified(m_progressWidth).toUtf8() + '\r');
    m_progressWidth = text.size();
}

std::optional<QString> Console::ask(const QString& prompt) {
    for (;;) {
        write(prompt.toUtf8());
        const std::optional<TextLine> line = m_reader.next();
        if (!line) {
            print();
            return std::nullopt;
        }
        if (line->fault.isEmpty())
            return line->text.trimmed();
        note(QStringLiteral("standard input:%1: %2").arg(QString::number(line->number), line->fault));
    }
}

std::optional<bool> Console::askYesNo(const QString& question) {
    while (const std::optional<QString> reply = ask(question + " (y/n)? ")) {
        const QString word = reply->toLower();
        if (word == "y" || word == "yes")
            return true;
        if (word == "n" || word == "no")
            return false;
        note("Please answer y or n.");
    }
    return std::nullopt;
}

void Console::answerLines(const QString& path, const std::function<Result<QString>(const TextLine&)>& answer) {
    const bool isStandardInput = path.isEmpty() || path == "-";
    QFile file(path);
    if (const Status opened = isStandardInput ? Success{} : TextFile::open(file); !opened) {
        complain(opened.error());
        return;
    }
    LineReader fileReader(file);
    LineReader& reader = isStandardInput ? m_reader : fileReader;
    const QString name = isStandardInput ? "standard input" : QDir::toNativeSeparators(path);
    while (const std::optional<TextLine> line = m_outputFailed ? std::nullopt : reader.next()) {
        if (line->fault.isEmpty() && QStringView(line->text).trimmed().isEmpty())
            continue;
        const Result<QString> result = line->fault.isEmpty() ? answer(*line) : Failure{line->fault};
        if (!result)
            complain(QStringLiteral("%1:%2: %3").arg(name, QString::number(line->number), result.error()));
        else if (!result->isEmpty())
            print(*result);
    }
}

} // namespace parlor
