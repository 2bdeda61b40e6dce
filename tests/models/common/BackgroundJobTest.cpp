#include "models/common/BackgroundJob.h"

#include "tests/support/TestSupport.h"

#include <QSemaphore>
#include <QThread>

namespace parlor {

class BackgroundJobTest : public QObject {
    Q_OBJECT

    static auto untilStopped(QSemaphore& begun) {
        return [&begun](JobControl& control) {
            control.progress = 0.5;
            begun.release();
            while (!control.stop)
                QThread::msleep(1);
            return 1;
        };
    }

    static void unexpected(const QString& message) { QFAIL(qPrintable(message)); }

private slots:
    void deliversAResultFromAnotherThread() {
        BackgroundJob job(unexpected);
        QThread* worker = nullptr;
        job.start([](JobControl&) { return std::make_unique<QThread*>(QThread::currentThread()); },
                  [&](std::unique_ptr<QThread*> result) { worker = *result; });
        QVERIFY(job.isRunning());
        QTRY_VERIFY(worker);
        QVERIFY(worker != QThread::currentThread());
        QVERIFY(!job.isRunning());
    }

    void dropsAResultThatWasOvertaken() {
        QSemaphore begun;
        BackgroundJob job(unexpected);
        QList<int> results;
        const auto keep = [&](int result) { results.append(result); };
        job.start(untilStopped(begun), keep);
        begun.acquire();
        job.start([](JobControl&) { return 2; }, keep);
        QTRY_COMPARE(results, QList<int>{2});
    }

    void workThatThrowsEndsWithAMessage() {
        QStringList messages;
        BackgroundJob job([&](const QString& message) { messages.append(message); });
        const auto never = [](int) { QFAIL("Failed work delivered a result"); };
        job.start([](JobControl&) -> int { throw std::bad_alloc(); }, never);
        QTRY_COMPARE(messages.size(), 1);
        QVERIFY(!job.isRunning());
        VERIFY_CONTAINS(messages.last(), "not enough memory");
        job.runAtOnce([](JobControl&) -> int { throw std::length_error("too long"); }, never);
        VERIFY_CONTAINS(messages.last(), "too long");

        int result = 0;
        job.start([](JobControl&) { return 7; }, [&](int found) { result = found; });
        QTRY_COMPARE(result, 7);
    }

    void reportsProgressUntilCancelled() {
        QSemaphore begun;
        BackgroundJob job(unexpected);
        QSignalSpy progress(&job, &BackgroundJob::progressed);
        job.start(untilStopped(begun), [](int) { QFAIL("A cancelled job delivered its result"); });
        begun.acquire();
        QVERIFY(progress.wait());
        QCOMPARE(progress.last().first().toDouble(), 0.5);
        job.cancel();
        QVERIFY(!job.isRunning());
        QVERIFY(!progress.wait(100));
    }
};

PARLOR_TEST(BackgroundJobTest)

} // namespace parlor

#include "BackgroundJobTest.moc"
