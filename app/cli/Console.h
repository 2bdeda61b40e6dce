#pragma once

#include "app/cli/StandardStreams.h"
#include "models/common/LineReader.h"
#include "models/common/Result.h"

#include <QFile>

#include <functional>
#include <optional>

namespace parlor {

/// The standard streams, in UTF-8: results and prompts go to standard output, messages and progress to standard error.
class Console {
public:
    /// Writes `text` and a line end.
    void print(const QString& text = {});
    /// Writes the bytes as they are.
    void write(QByteArrayView bytes);
    /// Tells the person something that is no result and no fault.
    void note(const QString& message);
    /// Reports bad input or a failed save; the program will exit with 1.
    void complain(const QString& message);
    /// Replaces the last progress line, on a terminal only; an empty text clears it.
    void showProgress(const QString& text);

    /// Shows `prompt`, and returns the reply, trimmed; nothing at the end of the input.
    std::optional<QString> ask(const QString& prompt);
    /// Adds " (y/n)? " to `question`, and asks until the reply is y, yes, n or no.
    std::optional<bool> askYesNo(const QString& question);

    /// Prints the answer to each line of a file, or of standard input if `path` is empty or "-", as soon as it is
    /// known. Blank lines are skipped, and an empty answer prints nothing. A failure is reported with its file and
    /// line.
    void answerLines(const QString& path, const std::function<Result<QString>(const TextLine&)>& answer);

    bool hasFailed() const { return m_failed; }

private:
    StandardStreams m_streams;
    StandardInput m_input;
    LineReader m_reader{m_input};
    qsizetype m_progressWidth = 0;
    bool m_failed = false;
    bool m_outputFailed = false;
};

} // namespace parlor
