#pragma once

#include "models/records/RecordsFile.h"

#include <QDir>
#include <QTimer>

namespace parlor {

/// The way to the records' file. What a person has earned or taught is never dropped because the file is locked or the
/// disk is full: it waits here, in order, and is tried again. Nor does a locked file hold up the window.
class RecordsDatabase : public QObject {
    Q_OBJECT

public:
    using Work = std::function<void()>;
    /// How long to wait for another program: a blink, or up to two seconds where there is no second chance.
    enum class Patience { Brief, Long };

    explicit RecordsDatabase(const QDir& folder);
    ~RecordsDatabase() override;

    /// One statement, inside any of the kinds of work below.
    RecordsFile::Rows run(const QString& statement, const QVariantList& values = {}) {
        return m_file.run(statement, values);
    }
    /// False, after trouble(), if the file could not be read.
    bool read(const Work& work, Patience patience = Patience::Brief);
    /// For a command whose failure the person sees, and can give again.
    Status write(const Work& work);
    /// Writes once the event loop is idle, in one transaction with all else that waits, then calls `stored`. It takes
    /// the place of waiting work with the same `topic`, and until it is written, waitingRow() gives `row` for that
    /// topic.
    void keep(const Work& work, const Work& stored = {}, const QString& topic = {}, const QVariantList& row = {});
    QVariantList waitingRow(const QString& topic) const;
    /// Writes what waits, now.
    Status flush(Patience patience = Patience::Brief);

signals:
    /// Something that the person should be told. A failure is signalled once, until the file has worked again.
    void trouble(const QString& message);

private:
    struct Waiting {
        Work work;
        Work stored;
        QString topic;
        QVariantList row;
    };

    Status transaction(RecordsFile::Access access, Patience patience, const Work& work);
    void report(const QString& message);

    RecordsFile m_file;
    QList<Waiting> m_waiting;
    QString m_reported;
    QTimer m_nextTry;
};

} // namespace parlor
