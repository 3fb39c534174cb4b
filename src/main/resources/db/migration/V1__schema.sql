-- One script serves H2, in its PostgreSQL mode, and PostgreSQL. Columns named sealed_* are encrypted.

create table installation (
    id varchar(16),
    key_proof bytea,
    sample_offered boolean not null
);
insert into installation (sample_offered) values (false);

create table lease (
    holder varchar(16),
    expires_at timestamp with time zone not null
);
insert into lease (expires_at) values (current_timestamp);

create table account (
    name varchar(255) primary key,
    password_hash varchar(255),
    administrator boolean not null
);
insert into account (name, administrator) values ('admin', true);

create table domain (
    name varchar(63) primary key
);
insert into domain (name) values ('default');

create table domain_member (
    domain_name varchar(63) not null references domain (name) on delete cascade,
    account_name varchar(255) not null references account (name) on delete cascade,
    role varchar(16) not null,
    primary key (domain_name, account_name)
);
insert into domain_member (domain_name, account_name, role) values ('default', 'admin', 'OWNER');

create table access_token (
    hash varchar(128) primary key,
    account_name varchar(255) not null references account (name) on delete cascade,
    name varchar(200) not null,
    created_at timestamp with time zone not null,
    unique (account_name, name)
);

create table domain_secret (
    id varchar(16) primary key,
    domain_name varchar(63) not null references domain (name) on delete cascade,
    name varchar(100) not null,
    sealed_value bytea not null,
    unique (domain_name, name)
);

create table catalog_entry (
    id varchar(80) primary key,
    version bigint not null,
    kind varchar(16) not null,
    content varchar(8000) not null,
    sealed_password bytea
);
insert into catalog_entry (id, version, kind, content) values
    ('NODE_TYPE/driver-x-small', 0, 'NODE_TYPE', '{"name":"driver-x-small","description":"","cpuMillis":250,"memoryMib":1536,"forDrivers":true,"forExecutors":false}'),
    ('NODE_TYPE/driver-small', 0, 'NODE_TYPE', '{"name":"driver-small","description":"","cpuMillis":1000,"memoryMib":4096,"forDrivers":true,"forExecutors":false}'),
    ('NODE_TYPE/driver-medium', 0, 'NODE_TYPE', '{"name":"driver-medium","description":"","cpuMillis":2000,"memoryMib":8192,"forDrivers":true,"forExecutors":false}'),
    ('NODE_TYPE/driver-large', 0, 'NODE_TYPE', '{"name":"driver-large","description":"","cpuMillis":4000,"memoryMib":16384,"forDrivers":true,"forExecutors":false}'),
    ('NODE_TYPE/exec-x-small', 0, 'NODE_TYPE', '{"name":"exec-x-small","description":"","cpuMillis":250,"memoryMib":1536,"forDrivers":false,"forExecutors":true}'),
    ('NODE_TYPE/exec-small', 0, 'NODE_TYPE', '{"name":"exec-small","description":"","cpuMillis":2000,"memoryMib":8192,"forDrivers":false,"forExecutors":true}'),
    ('NODE_TYPE/exec-medium', 0, 'NODE_TYPE', '{"name":"exec-medium","description":"","cpuMillis":4000,"memoryMib":16384,"forDrivers":false,"forExecutors":true}'),
    ('NODE_TYPE/exec-large', 0, 'NODE_TYPE', '{"name":"exec-large","description":"","cpuMillis":8000,"memoryMib":32768,"forDrivers":false,"forExecutors":true}'),
    ('VOLUME/default', 0, 'VOLUME', '{"name":"default","type":"EMPTY_DIR","sizeMib":0,"storageClass":"","server":"","path":""}'),
    ('REGISTRY/default', 0, 'REGISTRY', '{"name":"default","host":"docker.io","username":"","password":""}');

create table job (
    id varchar(16) primary key,
    version bigint not null,
    domain_name varchar(63) not null references domain (name),
    name varchar(255) not null,
    name_key varchar(600) not null,
    cluster varchar(63) not null,
    namespace varchar(63) not null,
    type varchar(16) not null,
    schedule varchar(500) not null,
    time_zone varchar(64) not null,
    tags varchar(4000) not null,
    revision integer not null,
    suspended boolean not null,
    next_due_at timestamp with time zone,
    last_run_number integer not null,
    created_by varchar(255) not null,
    created_at timestamp with time zone not null,
    updated_at timestamp with time zone not null,
    unique (domain_name, name_key)
);
create index job_by_due_time on job (next_due_at);

create table job_use (
    job_id varchar(16) not null references job (id) on delete cascade,
    entry_id varchar(80) not null references catalog_entry (id),
    primary key (job_id, entry_id)
);
create index job_use_by_entry on job_use (entry_id);

create table revision (
    id varchar(32) primary key,
    job_id varchar(16) not null references job (id) on delete cascade,
    number integer not null,
    author varchar(255) not null,
    saved_at timestamp with time zone not null,
    sealed_definition bytea not null,
    unique (job_id, number)
);

-- A run outlives its job, so job_id is no foreign key.
create table run (
    id varchar(16) primary key,
    version bigint not null,
    domain_name varchar(63) not null references domain (name),
    job_id varchar(16),
    job_name varchar(255) not null,
    number integer not null,
    revision integer not null,
    triggered_by varchar(16) not null,
    created_by varchar(255) not null,
    created_at timestamp with time zone not null,
    logical_time timestamp with time zone not null,
    scheduled_time timestamp with time zone,
    idempotency_key varchar(255),
    cluster varchar(63) not null,
    namespace varchar(63) not null,
    tags varchar(4000) not null,
    terms varchar(2000) not null,
    status varchar(16) not null,
    reason varchar(2000) not null,
    updated_at timestamp with time zone not null,
    started_at timestamp with time zone,
    ended_at timestamp with time zone,
    attempt_number integer not null,
    submission_failures integer not null,
    runtime_failures integer not null,
    quick_ends integer not null,
    spent_millis bigint not null,
    pending_executors integer not null,
    running_executors integer not null,
    unsettled boolean not null,
    replacing boolean not null,
    next_attempt_at timestamp with time zone,
    queued_at timestamp with time zone,
    holding_room boolean not null,
    unique (job_id, number),
    unique (job_id, idempotency_key)
);
create index run_by_time on run (domain_name, created_at desc, id);
create index run_by_status on run (domain_name, status, ended_at);
create index run_by_change on run (domain_name, updated_at);
create index run_unsettled on run (unsettled, job_id);

create table run_input (
    run_id varchar(16) primary key references run (id) on delete cascade,
    sealed_definition bytea not null,
    provision varchar(16000) not null,
    sealed_overrides bytea not null
);

create table attempt (
    id varchar(32) primary key,
    run_id varchar(16) not null references run (id) on delete cascade,
    number integer not null,
    phase varchar(16) not null,
    driver_uid varchar(64),
    sealed_credentials bytea not null,
    created_at timestamp with time zone not null,
    released_at timestamp with time zone,
    started_at timestamp with time zone,
    executors_asked_at timestamp with time zone,
    executors_came_up boolean not null,
    unreachable_since timestamp with time zone,
    ending_kind varchar(24),
    reason varchar(2000) not null,
    exit_code integer,
    ended_at timestamp with time zone,
    unique (run_id, number)
);

create table run_event (
    id bigint generated by default as identity primary key,
    run_id varchar(16) not null references run (id) on delete cascade,
    attempt integer not null,
    happened_at timestamp with time zone not null,
    warning boolean not null,
    pod varchar(253) not null,
    reason varchar(200) not null,
    message varchar(2000) not null,
    occurrences integer not null,
    notice_id varchar(64)
);
create index run_event_by_run on run_event (run_id, attempt);

create table run_executor (
    name varchar(253) primary key,
    run_id varchar(16) not null references run (id) on delete cascade,
    attempt integer not null,
    state varchar(16) not null,
    reason varchar(2100) not null,
    seen_at timestamp with time zone not null,
    started_at timestamp with time zone,
    ended_at timestamp with time zone
);
create index run_executor_by_run on run_executor (run_id, attempt);

create table pod_log (
    pod varchar(253) primary key,
    run_id varchar(16) not null references run (id) on delete cascade,
    attempt integer not null,
    line_count bigint not null,
    chunk_count integer not null,
    kept_bytes bigint not null,
    head_lines bigint not null,
    dropped_lines bigint not null,
    first_error_line bigint not null,
    resume_at varchar(100) not null,
    last_line_at timestamp with time zone not null,
    complete boolean not null
);
create index pod_log_by_run on pod_log (run_id);

create table log_chunk (
    id varchar(270) primary key,
    pod varchar(253) not null references pod_log (pod) on delete cascade,
    first_line bigint not null,
    last_line bigint not null,
    last_line_at timestamp with time zone not null,
    weight integer not null,
    content bytea not null,
    unique (pod, last_line)
);

create table namespace_queue (
    id varchar(130) primary key,
    budget_cpu_millis integer not null,
    budget_memory_mib integer not null,
    high_streak integer not null
);

create table due_time (
    id varchar(16) primary key,
    job_id varchar(16) not null references job (id) on delete cascade,
    first_time timestamp with time zone not null,
    last_time timestamp with time zone not null,
    times bigint not null,
    outcome varchar(16) not null,
    reason varchar(500) not null,
    run_id varchar(16),
    unique (job_id, first_time)
);

create table backfill (
    id varchar(16) primary key,
    job_id varchar(16) not null references job (id) on delete cascade,
    first_time timestamp with time zone not null,
    last_time timestamp with time zone not null,
    parallelism integer not null,
    created_by varchar(255) not null,
    created_at timestamp with time zone not null,
    state varchar(16) not null
);
create index backfill_by_job on backfill (job_id);
create index backfill_by_state on backfill (state);

create table backfill_slot (
    id varchar(16) primary key,
    backfill_id varchar(16) not null references backfill (id) on delete cascade,
    due_time timestamp with time zone not null,
    run_id varchar(16),
    wanted boolean not null,
    unique (backfill_id, due_time)
);
