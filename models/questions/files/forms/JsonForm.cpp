#include "models/questions/files/forms/Nesting.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace parlor {

namespace {

/// QJsonObject sorts its keys, keeps one of two that are equal, and knows no lines. So each key gets its line and its
/// place in the file in front of it, in digits that sort.
class NumberedKeys {
public:
    static QByteArray addTo(const QByteArray& json) {
        QByteArray numbered;
        qsizetype copied = 0;
        qint64 line = 1;
        qsizetype lastString = -1;
        for (qsizetype place = 0; place < json.size(); ++place) {
            if (json[place] == '\n') {
                ++line;
            } else if (json[place] == '"') {
                lastString = ++place;
                for (; place < json.size() && json[place] != '"'; ++place)
                    place += json[place] == '\\' ? 1 : 0;
            } else if (json[place] == ':' && lastString > copied) {
                numbered.append(QByteArrayView(json).sliced(copied, lastString - copied));
                numbered.append(digitsOf(place)).append(digitsOf(line));
                copied = lastString;
            }
        }
        return numbered.append(QByteArrayView(json).sliced(copied));
    }

    static qint64 lineOf(QStringView key) { return key.mid(digits, digits).toLongLong(nullptr, base); }
    static QString nameOf(const QString& key) { return key.mid(2 * digits); }

private:
    static constexpr int base = 36;
    static constexpr qsizetype digits = 6;

    static QByteArray digitsOf(qint64 number) { return QByteArray::number(number, base).rightJustified(digits, '0'); }
};

/// A value that is yet to be added; an undefined one closes an object or an array.
struct PendingJson {
    QJsonValue value = QJsonValue::Undefined;
    QString name;
    qint64 line = 1;
};

void pushMembers(const PendingJson& parent, std::vector<PendingJson>& pending) {
    pending.emplace_back();
    const auto first = std::ssize(pending);
    const QJsonObject object = parent.value.toObject();
    for (auto member = object.begin(); member != object.end(); ++member) {
        const QString key = member.key();
        pending.push_back({member.value(), NumberedKeys::nameOf(key), NumberedKeys::lineOf(key)});
    }
    const QJsonArray array = parent.value.toArray();
    for (const auto& element : array) {
        const QJsonObject inner = element.toObject();
        pending.push_back({element, {}, inner.isEmpty() ? parent.line : NumberedKeys::lineOf(inner.begin().key())});
    }
    std::reverse(pending.begin() + first, pending.end());
}

Status addJson(const PendingJson& next, Nesting& nesting, std::vector<PendingJson>& pending) {
    using enum NestedItem::Kind;
    if (next.value.isObject() || next.value.isArray()) {
        pushMembers(next, pending);
        return nesting.open({Part, next.name, {}, next.line});
    }
    const QString text = next.value.isDouble() ? next.value.toVariant().toString() : next.value.toString();
    return nesting.add({next.name.isEmpty() ? Part : Field, next.name, text, next.line, next.value.isDouble()});
}

} // namespace

Result<ParsedTree> readJson(QStringView text, const Reading& reading) {
    const QByteArray json = NumberedKeys::addTo(text.toUtf8().replace("\r\n", "\n").replace('\r', '\n'));
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError) {
        // Qt's offset lies just past the fault.
        return faultAt(json.left(std::max(error.offset - 1, 0)).count('\n') + 1,
                       error.error == QJsonParseError::DeepNesting
                           ? TreeFormat::tr("the file nests deeper than %1 can be read.").arg("JSON")
                           : TreeFormat::tr("this is not valid %1 (%2).").arg("JSON", error.errorString()));
    }
    Nesting nesting(reading);
    std::vector<PendingJson> pending{{document.isObject() ? QJsonValue(document.object()) : document.array(), {}}};
    while (!pending.empty()) {
        const PendingJson next = std::move(pending.back());
        pending.pop_back();
        if (next.value.isUndefined())
            nesting.close();
        else if (const Status added = addJson(next, nesting, pending); !added)
            return added.failure();
    }
    return nesting.tree();
}

} // namespace parlor
