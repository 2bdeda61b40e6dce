#include "tests/app/TestWindow.h"
#include "tests/manual/Manual.h"
#include "views/common/Page.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace parlor {

class ManualTextTest : public QObject {
    Q_OBJECT

    static QRegularExpression linesLike(const QString& pattern) {
        return QRegularExpression(pattern, QRegularExpression::MultilineOption);
    }

    /// F1's headings go below the manual's "Rules and keys".
    static QString asSection(QString help) {
        const QString deeper = help.contains(linesLike("^## ")) ? "#\\1" : "\\1";
        return help.replace(linesLike("^(#+ )"), deeper).trimmed();
    }

    /// The names by which a link reaches the page's headings.
    static QStringList anchorsOf(const QString& path) {
        QStringList anchors;
        for (const QRegularExpressionMatch& heading : linesLike("^#+ (.*)").globalMatch(readFile(path)))
            anchors.append(heading.captured(1).toLower().remove(QRegularExpression("[^\\w -]")).replace(u' ', u'-'));
        return anchors;
    }

private slots:
    void rulesAndKeysAreThoseOfF1() {
        const QRegularExpression marked("<!-- F1: (\\w+) -->\n(.*)<!-- end of F1 -->",
                                        QRegularExpression::DotMatchesEverythingOption);
        TestWindow app("connect4");
        QStringList missing = app.pageKeys();
        for (const QFileInfo& file : manualFolder().entryInfoList({"*.md"})) {
            QString text = readFile(file.filePath());
            const QRegularExpressionMatch rules = marked.match(text);
            if (!rules.hasMatch())
                continue;
            QVERIFY2(missing.removeOne(rules.captured(1)), qPrintable(file.fileName()));
            app.window().showPage(rules.captured(1));
            const QString wanted = u'\n' + asSection(app.window().currentPage()->helpText()) + "\n\n";
            if (remakesManual())
                writeFile(file.filePath(),
                          text.replace(rules.capturedStart(2), rules.capturedLength(2), wanted).toUtf8());
            else
                QVERIFY2(rules.captured(2) == wanted, qPrintable(file.fileName() + " is behind F1: run ./dev manual"));
        }
        QCOMPARE(missing.join(' '), "");
    }

    void everyLinkLeadsSomewhere() {
        QFileInfoList pages{QFileInfo(PARLOR_SOURCES "/README.md")};
        for (QDirIterator found(PARLOR_SOURCES "/docs", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
             found.hasNext();)
            pages.append(found.nextFileInfo());
        const QRegularExpression localLink(R"(\]\(([^):#]*)(?:#([^)]+))?\))");
        QStringList broken;
        for (const QFileInfo& page : std::as_const(pages)) {
            for (const QRegularExpressionMatch& link : localLink.globalMatch(readFile(page.filePath()))) {
                const QString target =
                    page.dir().filePath(link.capturedLength(1) > 0 ? link.captured(1) : page.fileName());
                if (!QFile::exists(target) || (link.hasCaptured(2) && !anchorsOf(target).contains(link.captured(2))))
                    broken.append(page.fileName() + link.captured());
            }
        }
        QVERIFY(pages.size() > 1);
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join('\n')));
    }
};

PARLOR_TEST(ManualTextTest)

} // namespace parlor

#include "ManualTextTest.moc"
