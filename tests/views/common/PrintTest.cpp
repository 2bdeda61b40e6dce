#include "tests/support/TestSupport.h"
#include "views/common/print/Picture.h"
#include "views/common/print/PrintPreview.h"

#include <QClipboard>
#include <QLabel>
#include <QPainter>
#include <QPrinter>
#include <QPushButton>
#include <QSpinBox>

namespace parlor {

class PrintTest : public QObject {
    Q_OBJECT

    const QTemporaryDir m_folder;
    QList<int> m_painted;

    static Picture halfInAccent(QSizeF size) {
        return {"Half", size, [](QPainter& painter, const QRectF& area, const Theme& theme) {
                    painter.fillRect(area.adjusted(0, 0, -area.width() / 2, 0), theme.accent);
                }};
    }

    Printout numbered(int count) {
        m_painted.clear();
        const auto paint = [this](QPainter& painter, int page) {
            painter.drawText(20, 20, QString::number(page));
            m_painted.append(page);
        };
        return {"Numbers", [count, paint](QSizeF) -> Result<Pages> { return Pages{count, paint}; }};
    }

    static qsizetype pagesIn(const QString& pdf) { return readFile(pdf).count("/Type /Page\n"); }
    static QString messageOf(const QWidget& preview) { return preview.findChild<QLabel*>("printMessage")->text(); }

private slots:
    void aPictureIsLightOnWhiteInADarkProgram() {
        const QPalette before = QApplication::palette();
        QApplication::setPalette(Theme::dark().palette());
        halfInAccent({100, 50}).copyToClipboard();
        QApplication::setPalette(before);
        const QImage image = QApplication::clipboard()->image();
        QCOMPARE(image.size(), QSize(200, 100));
        QCOMPARE(image.pixelColor(10, 10), Theme::light().accent);
        QCOMPARE(image.pixelColor(190, 10), QColor(Qt::white));
    }

    void aLongPictureShrinksToWhatCanBePainted() {
        QCOMPARE(halfInAccent({320000, 100}).image().size(), QSize(32000, 10));
    }

    void theSuffixDecidesTheFormat() {
        QVERIFY(halfInAccent({100, 50}).save(m_folder.filePath("a.PDF")));
        QVERIFY(halfInAccent({100, 50}).save(m_folder.filePath("a.png")));
        QVERIFY(readFile(m_folder.filePath("a.PDF")).startsWith("%PDF"));
        QVERIFY(readFile(m_folder.filePath("a.png")).startsWith("\x89PNG"));
        QCOMPARE(fileNameFor("Is it a/b?", "pdf"), "Is it a b.pdf");
    }

    void thePreviewPaintsOnlyThePageShown() {
        QWidget window;
        auto* preview = new PrintPreview(numbered(500), &window);
        preview->findChild<QSpinBox*>("page")->setValue(7);
        QVERIFY(!preview->grab().isNull());
        QCOMPARE(m_painted, QList{6});
    }

    void aPdfHasEveryPage() {
        QWidget window;
        auto* preview = new PrintPreview(numbered(3), &window);
        QSignalSpy saved(preview, &PrintPreview::saved);
        preview->save(m_folder.filePath("three.pdf"));
        QVERIFY(saved.wait());
        QCOMPARE(pagesIn(m_folder.filePath("three.pdf")), 3);
    }

    void aPrinterGetsThePagesAskedFor() {
        QWidget window;
        auto* preview = new PrintPreview(numbered(5), &window);
        auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
        printer->setOutputFileName(m_folder.filePath("printed.pdf"));
        printer->setFromTo(2, 3);
        QSignalSpy accepted(preview, &QDialog::accepted);
        preview->print(printer);
        QVERIFY(accepted.wait());
        QCOMPARE(m_painted, (QList{1, 2}));
        QCOMPARE(pagesIn(m_folder.filePath("printed.pdf")), 2);
    }

    void failuresAreReported() {
        QWidget window;
        auto* preview = new PrintPreview(numbered(40), &window);
        preview->save(m_folder.filePath("forty.png"));
        VERIFY_CONTAINS(messageOf(*preview), "at most 36 pages");
        preview->save(m_folder.filePath("no such folder/forty.pdf"));
        QTRY_VERIFY(messageOf(*preview).contains("forty.pdf"));

        preview->setPrintout({"None", [](QSizeF) -> Result<Pages> { return Failure{"Too large."}; }});
        QCOMPARE(messageOf(*preview), "Too large.");
        QVERIFY(!preview->findChild<QPushButton*>("printNow")->isEnabled());
    }
};

PARLOR_TEST(PrintTest)

} // namespace parlor

#include "PrintTest.moc"
