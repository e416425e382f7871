/* exported database */

/** One IndexedDB table of bytes by name. A refusal by the browser rejects the promise. */
const database = {
  /** @type {Promise<IDBDatabase> | undefined} */
  connection: undefined,

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(table: IDBObjectStore) => IDBRequest<T>} ask
   * @returns {Promise<T>}
   */
  async transact(mode, ask) {
    this.connection ??= new Promise((resolve, reject) => {
      const opening = indexedDB.open("illusion-garden", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("work");
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = () => reject(opening.error);
    });
    const transaction = (await this.connection).transaction("work", mode);
    const request = ask(transaction.objectStore("work"));
    // Committing at once lets a write outlive a page that is closing.
    transaction.commit();
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  },
};
