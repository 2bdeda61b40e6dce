#include "tests/support/TestSupport.h"

#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace parlor {

namespace {

struct Message {
    QString source;
    QStringList translations; ///< one for each plural form
    bool isFinished = true;
};

QList<Message> messagesIn(const QString& path) {
    QList<Message> messages;
    QXmlStreamReader xml(readFile(path));
    bool isPlural = false;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"message")
            isPlural = xml.attributes().hasAttribute("numerus");
        else if (xml.name() == u"source")
            messages.append({xml.readElementText(), {}});
        else if (xml.name() == u"translation")
            messages.last().isFinished = !xml.attributes().hasAttribute("type");
        if (xml.isStartElement() && xml.name() == QStringView(isPlural ? u"numerusform" : u"translation"))
            messages.last().translations.append(xml.readElementText());
    }
    return messages;
}

/// The placeholders and the mnemonic's mark, which a translation must keep.
QSet<QString> marksIn(const QString& text) {
    static const QRegularExpression mark("%L?(n|[0-9]+)|&");
    QSet<QString> marks;
    for (const QRegularExpressionMatch& match : mark.globalMatch(text))
        marks.insert(match.captured());
    return marks;
}

QString sourcePath(const QString& name) {
    return PARLOR_SOURCES "/" + name;
}

} // namespace

/// Collects the source's strings into copies of the files, so that a string nobody collected counts as missing too.
class TranslationFilesTest : public QObject {
    Q_OBJECT

    const QStringList m_languages = QString(PARLOR_LANGUAGES).split(' ');
    QTemporaryDir m_copies;

    void collect(const QStringList& languages, QStringList options) {
        options << "-silent" << "-no-obsolete" << "-I" << sourcePath({}) << sourcePath("app") << sourcePath("models")
                << sourcePath("views") << "-ts";
        for (const QString& language : languages) {
            const QByteArray committed = readFile(sourcePath("translations/parlor_" + language + ".ts"));
            options << writeFile(m_copies.filePath(language + ".ts"), committed);
        }
        QCOMPARE(QProcess::execute(PARLOR_LUPDATE, options), 0);
    }

private slots:
    void initTestCase() {
        collect({"en"}, {"-pluralonly"});
        collect(m_languages, {});
    }

    void everyStringIsTranslated_data() {
        QTest::addColumn<QString>("language");
        for (const QString& language : m_languages + QStringList{"en"})
            QTest::newRow(qPrintable(language)) << language;
    }

    void everyStringIsTranslated() {
        QFETCH(QString, language);
        const QList<Message> messages = messagesIn(m_copies.filePath(language + ".ts"));
        QVERIFY(!messages.isEmpty());
        QStringList faulty;
        for (const Message& message : messages) {
            const auto fits = [&](const QString& text) {
                return !text.isEmpty() && marksIn(text) == marksIn(message.source);
            };
            if (!message.isFinished || message.translations.isEmpty() ||
                !std::ranges::all_of(message.translations, fits))
                faulty.append(message.source.left(60));
        }
        QVERIFY2(faulty.isEmpty(), qPrintable("Missing, or with other placeholders: " + faulty.join(" | ")));
    }

    void theDesktopKnowsEveryLanguage() {
        const QString entry = readFile(sourcePath("installer/linux/parlor.desktop"));
        const QString appStream = readFile(sourcePath("installer/linux/local.parlor.Parlor.metainfo.xml"));
        for (const QString& language : m_languages) {
            VERIFY_CONTAINS(entry, "Comment[" + language + "]=");
            VERIFY_CONTAINS(appStream, "<summary xml:lang=\"" + language + "\">");
        }
    }
};

PARLOR_TEST(TranslationFilesTest)

} // namespace parlor

#include "TranslationFilesTest.moc"
