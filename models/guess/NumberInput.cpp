#include "models/guess/NumberInput.h"

#include "models/common/TextFile.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace parlor {

namespace {

constexpr qint64 maxRangeFileBytes = 65'536;

struct NumberInput {
    Q_DECLARE_TR_FUNCTIONS(NumberInput)
};

/// Spells every separator as one of space, comma, semicolon and hyphen.
QString withPlainSeparators(QString text) {
    // "To" in each of the program's languages, whichever is on: a file must read the same everywhere.
    static const QRegularExpression worded(R"((?<!\p{L})(?:to|bis|a|al|hasta|à|到|至)(?!\p{L})|\.{2,}|[–—~、])",
                                           QRegularExpression::CaseInsensitiveOption);
    return text.replace(u'−', u'-').replace(worded, ";").replace(u'"', u' ');
}

/// Blanks the lines of words above the numbers, which keeps the others' line numbers. With no numbers below them, they
/// are no title but a mistake.
QString withoutTitle(const QString& text) {
    QStringList lines = text.split(QRegularExpression("\r\n|\r|\n"));
    const auto firstNumbers = std::ranges::find_if(lines, [](const QString& line) {
        return std::ranges::any_of(line, [](QChar letter) { return letter.isDigit(); }) &&
               std::ranges::none_of(line, [](QChar letter) { return letter.isLetter(); });
    });
    if (firstNumbers != lines.end())
        std::fill(lines.begin(), firstNumbers, QString());
    return lines.join(u'\n');
}

/// A hyphen is a sign unless it follows a digit.
QList<QRegularExpressionMatch> numbersIn(const QString& text, const QString& digits) {
    const QRegularExpression number(R"((?:(?<!\d)[-+])?)" + digits);
    QList<QRegularExpressionMatch> found;
    for (const QRegularExpressionMatch& match : number.globalMatch(text))
        found.append(match);
    return found;
}

Status checkOnlyNumbers(const QString& text) {
    // A hyphen in front of the first number, but apart from it, is neither a sign nor a separator.
    static const QRegularExpression stray(R"(\A[\s,;]*\K-(?!\d)|[^\s,;]*[^\s\d,;+-][^\s,;]*)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression fraction(R"(\d*[./]\d)");
    const QRegularExpressionMatch match = stray.match(text);
    if (!match.hasMatch())
        return Success{};
    const QString word = match.captured().left(40);
    const QString fault = word.contains(fraction)
                              ? NumberInput::tr("\"%1\" is a fraction. Write whole numbers, with no dot.").arg(word)
                              : NumberInput::tr("\"%1\" is not a whole number.").arg(word);
    if (!text.contains(u'\n'))
        return Failure{fault};
    const qsizetype line = QStringView(text).left(match.capturedStart()).count(u'\n') + 1;
    return Failure{NumberInput::tr("Line %1: %2").arg(QString::number(line), fault)};
}

Result<QStringList> twoNumbersIn(const QString& text) {
    // "1 to 1,000" has a thousands separator, since something else parts the two ends.
    const auto grouped = numbersIn(text, R"((?:[1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+))");
    if (grouped.size() == 2 &&
        text.mid(grouped[0].capturedEnd(), grouped[1].capturedStart() - grouped[0].capturedEnd()) != ",")
        return QStringList{grouped[0].captured().remove(u','), grouped[1].captured().remove(u',')};

    const auto plain = numbersIn(text, R"(\d+)");
    if (plain.isEmpty())
        return Failure{NumberInput::tr("There are no numbers. Give the two ends of the range, such as 1 100.")};
    if (plain.size() == 1)
        return Failure{NumberInput::tr("There is only one number, %1. Give both ends of the range.")
                           .arg(plain[0].captured().left(40))};
    if (plain.size() > 2)
        return Failure{NumberInput::tr("There are %1 numbers. Give only the two ends of the range.").arg(plain.size())};
    if (grouped.size() == 1 && plain[1].captured().startsWith(u'0'))
        return Failure{NumberInput::tr("\"%1\" could be one number or two. Put a space between the two ends.")
                           .arg(grouped[0].captured())};
    return QStringList{plain[0].captured(), plain[1].captured()};
}

} // namespace

Result<NumberRange> getRange(const QString& text) {
    const QString body = withoutTitle(withPlainSeparators(text.normalized(QString::NormalizationForm_KC)));
    if (const Status checked = checkOnlyNumbers(body); !checked)
        return checked.failure();
    const Result<QStringList> numbers = twoNumbersIn(body);
    if (!numbers)
        return numbers.failure();
    QList<qint64> ends;
    for (const QString& number : *numbers) {
        bool fits = false;
        ends.append(number.toLongLong(&fits));
        if (!fits)
            return Failure{NumberInput::tr("%1 is too large: an end must fit in 64 bits.").arg(number.left(40))};
    }
    return NumberRange{std::ranges::min(ends), std::ranges::max(ends)};
}

Result<NumberRange> getRangeFromFile(const QString& path) {
    const Result<QString> text = TextFile::read(path, maxRangeFileBytes);
    if (!text)
        return text.failure();
    Result<NumberRange> range = getRange(*text);
    if (!range)
        return Failure{QStringLiteral("%1: %2").arg(QDir::toNativeSeparators(path), range.error())};
    return range;
}

Result<qint64> getGuess(const QString& text, NumberRange range) {
    // NFKC turns a Chinese keyboard's full-width digits into plain ones.
    const QString typed = text.normalized(QString::NormalizationForm_KC).trimmed().replace(u'−', u'-');
    bool isNumber = false;
    const qint64 guess = QLocale().toLongLong(typed, &isNumber);
    if (isNumber && range.contains(guess))
        return guess;
    return Failure{NumberInput::tr("Please give a whole number from %1 to %2.")
                       .arg(QString::number(range.low), QString::number(range.high))};
}

QString rangeKey(NumberRange range) {
    return QStringLiteral("%1 %2").arg(range.low).arg(range.high);
}

} // namespace parlor
