#pragma once

#include <QCoreApplication>
#include <QIODevice>
#include <QStringDecoder>

#include <optional>

namespace parlor {

struct TextLine {
    qint64 number = 0; ///< from 1
    QString text;      ///< without its line end
    QString fault;     ///< why the line could not be read; empty when it could
};

/// Reads text of any length a line at a time, in constant memory, and hands over each line as soon as it has come.
class LineReader {
    Q_DECLARE_TR_FUNCTIONS(LineReader)

public:
    static constexpr qsizetype maxLineLength = 100'000;

    explicit LineReader(QIODevice& device) : m_device(device) {}

    /// Nothing at the end of the input. A line past maxLineLength is reported, and ends the input.
    std::optional<TextLine> next();

private:
    bool readMore();
    TextLine takeLine(qsizetype end);

    QIODevice& m_device;
    QStringConverter::Encoding m_encoding = QStringConverter::Utf8;
    QStringDecoder m_decoder;
    QString m_pending;
    qsizetype m_start = 0;
    qint64 m_linesRead = 0;
    bool m_afterCarriageReturn = false;
    bool m_ended = false;
};

} // namespace parlor
