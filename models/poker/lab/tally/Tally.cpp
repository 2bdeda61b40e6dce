#include "models/poker/lab/tally/Tally.h"

#include "models/poker/PokerNames.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace parlor {

namespace {

QString lettersAndDigitsOf(const QString& name) {
    QString plain;
    for (const QChar letter : name.toCaseFolded()) {
        if (letter.isLetterOrNumber())
            plain += letter;
    }
    return plain;
}

} // namespace

std::optional<HandCategory> Tally::categoryNamed(const QString& name) {
    static const std::array<QStringList, handCategoryCount + 1> english{{
        {"highcard", "highcards", "nothing", "nopair", "bust"},
        {"pair", "pairs", "onepair", "1pair", "apair"},
        {"twopair", "twopairs", "2pair", "2pairs"},
        {"threeofakind", "3ofakind", "threeofkind", "3ofkind", "trips", "triple"},
        {"straight", "straights"},
        {"flush", "flushes"},
        {"fullhouse", "fullhouses"},
        {"fourofakind", "4ofakind", "fourofkind", "4ofkind", "quads"},
        {"straightflush", "straightflushes"},
        {"royalflush", "royalflushes", "royal", "royalstraightflush"},
        {"fiveofakind", "5ofakind"},
    }};
    // Most cells are counts, and none of the names is a bare number.
    if (name.size() > 40 || std::ranges::none_of(name, [](QChar letter) { return letter.isLetter(); }))
        return std::nullopt;
    const QString plain = lettersAndDigitsOf(name.startsWith(u"P(") ? name.mid(1) : name);
    for (int place = 0; place <= handCategoryCount; ++place) {
        const auto category = static_cast<HandCategory>(place);
        if (english[place].contains(plain) || plain == lettersAndDigitsOf(PokerNames::of(category)))
            return category;
    }
    return std::nullopt;
}

Result<qint64> Tally::readCount(const QString& text, QChar thousandsMark) {
    static const QRegularExpression thousands(R"(^[1-9]\d{0,2}([.,'’ ])\d{3}(\1\d{3})*(?=$|[.,]))");
    QString number = text.simplified().replace(u'−', u'-');
    const QString shown = number.left(30);
    // A Chinese keyboard types digits of its own.
    for (QChar& letter : number)
        letter = letter.isDigit() ? QChar(u'0' + letter.digitValue()) : letter;
    if (number.isEmpty() || number == u"-" || number == u"–" || number == u"—")
        return qint64{0};
    if (const QRegularExpressionMatch match = thousands.match(number); match.hasMatch()) {
        const QChar mark = match.capturedView(1).front();
        if ((mark == u'.' || mark == u',') && mark != thousandsMark && number.size() == match.capturedEnd(1) + 3)
            return Failure{
                tr("\"%1\" may be a fraction or thousands. Write a count without a point or a comma.").arg(shown)};
        number = match.captured().remove(mark) + number.mid(match.capturedEnd());
    }
    bool isNumber = false;
    const double count = number.replace(u',', u'.').toDouble(&isNumber);
    if (!isNumber || std::isnan(count))
        return Failure{tr("\"%1\" is not a number.").arg(shown)};
    if (count < 0)
        return Failure{tr("\"%1\" is negative, and a count cannot be.").arg(shown)};
    if (count != std::floor(count))
        return Failure{tr("\"%1\" is not a whole number, as a count must be.").arg(shown)};
    if (count > static_cast<double>(maxCount))
        return Failure{tr("\"%1\" is more than the limit of %2.").arg(shown, QLocale().toString(maxCount))};
    return static_cast<qint64>(count);
}

} // namespace parlor
