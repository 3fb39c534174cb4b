package io.stoker.access;

/** What a member may do in a domain. Each role includes those before it. */
public enum Role {
    VIEWER(1),
    OPERATOR(2),
    AUTHOR(3),
    OWNER(4);

    private final int rank;

    Role(int rank) {
        this.rank = rank;
    }

    public boolean includes(Role other) {
        return rank >= other.rank;
    }
}
