#pragma once

#include <QString>

#include <stdexcept>

namespace parlor {

/// Something that cards do not allow: dealing from an empty deck, a sixth card in a hand, a card held twice, discarding
/// an empty hand, or text that is no card.
class CardException : public std::runtime_error {
public:
    explicit CardException(const QString& message) : std::runtime_error(message.toStdString()) {}

    /// The cause, in a sentence for the person.
    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace parlor
