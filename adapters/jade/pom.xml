<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.ciga</groupId>
    <artifactId>ciga-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>ciga-jade</artifactId>
  <name>CIGA for JADE</name>
  <description>Gives JADE agents bodies, and carries their ACL messages as speech.</description>

  <properties>
    <module.name>org.ciga.jade</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>ciga-cognitive</artifactId>
    </dependency>
    <dependency>
      <groupId>net.sf.ingenias</groupId>
      <artifactId>jade</artifactId>
      <version>4.3</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <!-- What only tests need, so that a first run neither builds nor downloads it. -->
    <profile>
      <id>tests</id>
      <activation>
        <property>
          <name>!launch</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.ciga</groupId>
          <artifactId>ciga-testing</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.ciga</groupId>
          <artifactId>leak-check</artifactId>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
