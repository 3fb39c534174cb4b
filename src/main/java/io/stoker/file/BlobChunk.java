package io.stoker.file;

import io.stoker.platform.Gzip;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;

/** A part of a content, compressed. */
@Entity
class BlobChunk {
    @Id
    private String id;

    @Column
    private String blobId;

    private byte[] content;

    protected BlobChunk() {}

    BlobChunk(String blobId, int number, byte[] bytes) {
        this.id = idOf(blobId, number);
        this.blobId = blobId;
        this.content = Gzip.pack(bytes);
    }

    static String idOf(String blobId, int number) {
        return blobId + "/" + number;
    }

    byte[] bytes() {
        return Gzip.unpack(content);
    }
}
