#pragma once

#include <QCommandLineParser>

#include <cstdint>

namespace parlor {

/// The command line asks for something that the command does not offer; the program exits with 2.
struct UsageError {
    QString message;
};

/// A command's options and operands. Each getter throws UsageError for a value that is not allowed.
class Arguments {
public:
    explicit Arguments(const QCommandLineParser& parser) : m_parser(parser) {}

    bool isSet(const QString& option) const { return m_parser.isSet(option); }
    /// The option's value, or its default; an option with neither is required.
    QString text(const QString& option) const;
    qint64 number(const QString& option, qint64 least, qint64 most) const;
    /// The value's place in `choices`.
    int choice(const QString& option, const QStringList& choices) const;
    /// The value of seedOption(), or a fresh seed.
    std::uint64_t seed() const;

    /// Empty if an optional operand was left out.
    QString operand(int index) const { return m_parser.positionalArguments().value(index); }
    QStringList operands() const { return m_parser.positionalArguments(); }

    /// Reads 1000000, 1,000,000 or 1e6; `name` is what the message calls it.
    static qint64 toNumber(const QString& name, const QString& text, qint64 least, qint64 most);
    static int toChoice(const QString& name, const QString& text, const QStringList& choices);

    static QCommandLineOption seedOption();

private:
    const QCommandLineParser& m_parser;
};

} // namespace parlor
