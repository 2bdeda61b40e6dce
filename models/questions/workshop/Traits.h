#pragma once

#include <QStringList>

#include <cstdint>
#include <vector>

namespace parlor {

/// What is known of some things: each one's reply to each question, in two bits.
class Traits {
public:
    enum class Cell : std::uint8_t { Unknown = 0, Yes = 1, No = 2 };

    /// Every cell starts unknown.
    Traits(QStringList things, QStringList questions)
        : m_things(std::move(things)),
          m_questions(std::move(questions)),
          m_rowBytes((m_questions.size() + 3) / 4),
          m_cells(m_rowBytes * m_things.size()) {}

    const QStringList& things() const { return m_things; }
    const QStringList& questions() const { return m_questions; }

    Cell at(int thing, int question) const {
        return static_cast<Cell>(m_cells[byteOf(thing, question)] >> shiftOf(question) & 3);
    }
    void set(int thing, int question, Cell cell) {
        std::uint8_t& byte = m_cells[byteOf(thing, question)];
        byte =
            static_cast<std::uint8_t>((byte & ~(3 << shiftOf(question))) | static_cast<int>(cell) << shiftOf(question));
    }

private:
    std::size_t byteOf(int thing, int question) const { return m_rowBytes * thing + (question >> 2); }
    static int shiftOf(int question) { return 2 * (question & 3); }

    QStringList m_things;
    QStringList m_questions;
    std::size_t m_rowBytes;
    std::vector<std::uint8_t> m_cells;
};

} // namespace parlor
