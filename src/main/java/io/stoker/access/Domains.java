package io.stoker.access;

import org.springframework.data.jpa.repository.JpaRepository;

interface Domains extends JpaRepository<Domain, String> {}
