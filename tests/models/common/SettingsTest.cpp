#include "models/common/Settings.h"

#include "tests/support/TestSupport.h"

#include <QRect>

namespace parlor {

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsWrittenReadsBack() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("settings.ini");
        const QStringList texts{"plain", "", " a, b; \"c\" \\ = ", "@Invalid()", "Löwe 狮子", "two\n1ines\t\0012"};
        const QByteArray bytes("\0\xff\"1\n2", 6);
        {
            Settings settings(path);
            for (const QString& text : texts)
                settings.set<QString>({qPrintable("a/b/" + QString::number(texts.indexOf(text)))}, text);
            settings.set<QStringList>({"list"}, texts);
            settings.set<QStringList>({"one"}, {"a, b"});
            settings.set<QByteArray>({"window/bytes"}, bytes);
            settings.set<QRect>({"window/rect"}, {1, 2, 3, 4});
        }
        const Settings settings(path);
        QCOMPARE(QVariant(settings.below("a/b/").values()).toStringList(), texts);
        QCOMPARE(settings.get<QStringList>({"list"}), texts);
        QCOMPARE(settings.get<QStringList>({"one"}), QStringList{"a, b"});
        QCOMPARE(settings.get<QByteArray>({"window/bytes"}), bytes);
        QCOMPARE(settings.get<QRect>({"window/rect"}), QRect(1, 2, 3, 4));
    }

    void twoRunningCopiesKeepEachOthersChanges() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("settings.ini");
        Settings first(path);
        Settings second(path);
        first.set<int>({"first"}, 1);
        second.set<int>({"second"}, 2);
        QVERIFY(first.save() && second.save());
        QCOMPARE(Settings(path).below({}).keys(), (QStringList{"first", "second"}));
    }
};

PARLOR_TEST(SettingsTest)

} // namespace parlor

#include "SettingsTest.moc"
