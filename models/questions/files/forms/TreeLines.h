#pragma once

#include <QString>

#include <optional>

/// What one line of a tree file says.
namespace parlor {

/// Hands out the lines that are not blank, trimmed.
class FilledLines {
public:
    explicit FilledLines(QStringView text) : m_text(text) {}

    /// Empty at the end of the text.
    QStringView next();
    /// Of the last line that was handed out.
    qint64 number() const { return m_number; }
    QStringView untrimmed() const { return m_untrimmed; }
    double progress() const { return static_cast<double>(m_position) / static_cast<double>(m_text.size() + 2); }

private:
    QStringView m_text;
    QStringView m_untrimmed;
    qsizetype m_position = 0;
    qint64 m_linesPassed = 0;
    qint64 m_number = 1;
};

/// Q:, A:, #Q or #A at the start of a line.
struct NodeTag {
    bool isQuestion = false;
    bool isHashForm = false;
    QStringView rest; ///< empty if the tag stands alone

    static std::optional<NodeTag> of(QStringView line);
    /// The node's text. Some forms hold a whole guess: "Is it a zebra?" names "zebra".
    QStringView textFrom(QStringView written) const;
};

/// A line as an outline has it: indentation, a bullet, "yes:" or "no:", and the text.
struct OutlineLine {
    /// Parlor's own outline indents no further, and states the depth instead.
    static constexpr int deepestIndent = 64;

    qsizetype level = 0; ///< larger for a line that lies deeper; a bullet or a side counts as half a space
    qsizetype textColumn = 0;
    QStringView side; ///< "yes" or "no" as it was written, or empty
    QStringView text;

    static OutlineLine of(QStringView untrimmed);
};

/// True for "yes" and false for "no", in any letter case and each of Parlor's languages.
std::optional<bool> replyOf(QStringView word);
bool endsInQuestionMark(QStringView text);
/// A tree copied from a web page may stand between two lines of ```. The lines keep their numbers.
QStringView withoutCodeFence(QStringView text);

} // namespace parlor
