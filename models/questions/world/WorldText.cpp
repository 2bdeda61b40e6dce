#include "models/questions/world/WorldText.h"

#include <QFile>
#include <QHash>

#include <algorithm>

namespace parlor {

namespace {

constexpr qsizetype languageCount = worldLanguageCodes.size();

/// Not a reply: the question applies to the kind, and nothing has answered it yet.
constexpr auto unanswered = static_cast<Reply>(replyCodes.size());

struct WorldMistake {
    QString cause;
    int line = 0;
};

QList<QStringView> fieldsOf(QStringView line, QChar separator) {
    QList<QStringView> fields = line.split(separator);
    for (QStringView& field : fields)
        field = field.trimmed();
    return fields;
}

class WorldReader {
public:
    Result<World> read(const QDir& folder) {
        try {
            readFile(folder.filePath("questions.txt"), &WorldReader::readQuestion);
            for (qsizetype question = 0; question < m_world.questions.size(); ++question)
                m_questionOfKey.insert(m_world.questions[question].key, question);
            // By name, so that animals.txt comes before animals_birds.txt, which builds on it.
            for (const QFileInfo& file :
                 QDir(folder.filePath("things")).entryInfoList({"*.txt"}, QDir::Files, QDir::Name)) {
                m_kind.clear();
                readFile(file.filePath(), &WorldReader::readThings);
                finishEntry();
            }
        } catch (const WorldMistake& mistake) {
            return Failure{QStringLiteral("%1:%2: %3").arg(m_file, QString::number(mistake.line), mistake.cause)};
        }
        return std::move(m_world);
    }

private:
    enum class Entry { None, Kind, Thing };

    [[noreturn]] void refuse(const QString& cause) const { throw WorldMistake{cause, m_line}; }

    void readFile(const QString& path, void (WorldReader::*readLine)(QStringView)) {
        m_file = QFileInfo(path).fileName();
        m_line = 0;
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            refuse(file.errorString());
        const QString text = QString::fromUtf8(file.readAll());
        for (const QStringView line : QStringView(text).tokenize(u'\n')) {
            ++m_line;
            if (!line.trimmed().isEmpty() && !line.startsWith(u'#'))
                (this->*readLine)(line);
        }
    }

    InEachLanguage<QString> textsOf(const QList<QStringView>& fields, qsizetype first) const {
        if (fields.size() != first + languageCount || fields.contains(QStringView()))
            refuse("There must be a text for each of the five languages, with a | between them.");
        InEachLanguage<QString> texts;
        std::ranges::transform(fields.sliced(first), texts.begin(), [](QStringView text) { return text.toString(); });
        return texts;
    }

    void readQuestion(QStringView line) {
        if (const QStringView mark = u"group "; line.startsWith(mark)) {
            const QList<QStringView> halves = fieldsOf(line.sliced(mark.size()), u':');
            m_groups.insert(halves.first().toString(), halves.last().toString().split(u' '));
            return;
        }
        const QList<QStringView> fields = fieldsOf(line, u'|');
        const WorldQuestion question{fields.first().toString(), textsOf(fields, 2)};
        if (std::ranges::count(m_world.questions, question.key, &WorldQuestion::key) > 0)
            refuse("Another question has the key " + question.key + '.');
        m_world.questions.append(question);
        m_askedOf.append(QStringList());
        for (const QString& word : fields[1].toString().split(u' '))
            m_askedOf.last() += m_groups.value(word, {word});
    }

    void readThings(QStringView line) {
        if (line.front().isSpace()) {
            readReplies(line.trimmed());
            return;
        }
        finishEntry();
        m_stated.assign(m_world.questions.size(), false);
        if (const QStringView mark = u"kind "; line.startsWith(mark))
            readKind(fieldsOf(line.sliced(mark.size()), u'|'));
        else
            readThing(line);
    }

    void readKind(const QList<QStringView>& fields) {
        m_kind = fields.first().toString();
        const QString parent = m_kind.section(u'/', 0, -2);
        if (m_repliesOfKind.contains(m_kind))
            refuse("The kind " + m_kind + " has been described already.");
        if (!parent.isEmpty() && !m_repliesOfKind.contains(parent))
            refuse("The kind " + parent + " must be described first.");
        if (fields.size() > 1 || parent.isEmpty())
            m_world.kinds.append({m_kind, textsOf(fields, 1)});
        m_entry = Entry::Kind;
        m_replies = m_repliesOfKind.value(parent, QList<Reply>(m_world.questions.size(), Reply::No));
        for (qsizetype question = 0; question < m_askedOf.size(); ++question) {
            if (m_askedOf[question].contains(m_kind) || (parent.isEmpty() && m_askedOf[question].contains(u"all")))
                m_replies[question] = unanswered;
        }
    }

    void readThing(QStringView line) {
        Thing thing{{}, {}, m_kind, line.front().digitValue(), false, {}, m_file, m_line};
        if (thing.tier < 1 || thing.tier > Thing::lastTier || m_kind.isEmpty())
            refuse("A line must begin a kind, or a thing of that kind with its tier: 1, 2 or 3.");
        const InEachLanguage<QString> texts = textsOf(fieldsOf(line.sliced(1), u'|'), 0);
        for (std::size_t language = 0; language < texts.size(); ++language) {
            const QList<QStringView> names = fieldsOf(texts.at(language), u';');
            if (names.contains(QStringView()))
                refuse("A name is missing beside a semicolon.");
            ThingName& name = thing.name.at(language);
            name = ThingName::of(names.first(), static_cast<WorldLanguage>(language));
            name.isPlural = name.word.contains(u'*');
            name.word.remove(u'*');
            for (const QStringView other : names.sliced(1))
                name.others.append(other.toString().remove(u'*'));
        }
        thing.key = thing.name.front().word;
        m_world.things.append(std::move(thing));
        m_entry = Entry::Thing;
        m_replies = m_repliesOfKind.value(m_kind);
    }

    void readReplies(QStringView line) {
        Reply reply = unanswered;
        for (const QStringView word : line.tokenize(u' ', Qt::SkipEmptyParts)) {
            if (word.endsWith(u':')) {
                reply = replyOfCode(word.chopped(1)).value_or(unanswered);
                continue;
            }
            const qsizetype question = m_questionOfKey.value(word, -1);
            if (reply == unanswered || m_entry == Entry::None)
                refuse("Replies belong under a kind or a thing, after y:, py:, ?:, pn: or n:.");
            if (question < 0)
                refuse("No question has the key " + word.toString() + '.');
            if (m_stated[question])
                refuse("The reply to " + word.toString() + " is given twice.");
            m_stated[question] = true;
            m_replies[question] = reply;
        }
    }

    void finishEntry() {
        const Entry entry = std::exchange(m_entry, Entry::None);
        if (entry == Entry::Kind)
            m_repliesOfKind.insert(m_kind, m_replies);
        if (entry != Entry::Thing)
            return;
        Thing& thing = m_world.things.last();
        if (const qsizetype open = m_replies.indexOf(unanswered); open >= 0)
            throw WorldMistake{"Neither it nor its kind replies to " + m_world.questions[open].key + '.', thing.line};
        thing.replies = m_replies;
    }

    World m_world;
    QHash<QString, QStringList> m_groups;
    QList<QStringList> m_askedOf; ///< for each question, the kinds that must answer it
    QHash<QStringView, qsizetype> m_questionOfKey;
    QHash<QString, QList<Reply>> m_repliesOfKind;
    QString m_file;
    int m_line = 0;
    QString m_kind;
    Entry m_entry = Entry::None;
    QList<Reply> m_replies;
    std::vector<bool> m_stated;
};

} // namespace

Result<World> readWorld(const QDir& folder) {
    return WorldReader().read(folder);
}

} // namespace parlor
