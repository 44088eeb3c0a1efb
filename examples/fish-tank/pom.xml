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

  <artifactId>ciga-example-fish-tank</artifactId>
  <name>CIGA example: fish tank</name>
  <description>Fish with Jason minds look for food in a jMonkeyEngine tank.</description>

  <properties>
    <runnable.name>fish-tank</runnable.name>
    <runnable.mainClass>org.ciga.examples.fishtank.FishTankCommand</runnable.mainClass>
  </properties>

  <dependencies>
    <!-- The generated code holds the schema, so the OWL parsers are needed only to build. -->
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>ciga-ontology</artifactId>
      <exclusions>
        <exclusion>
          <groupId>org.apache.jena</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>net.sourceforge.owlapi</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>ciga-physical</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>ciga-cognitive</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>ciga-example-options</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>ciga-navigation</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>ciga-jme</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>ciga-jason</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>ciga-example-screen</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>runtime</scope>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>leak-check</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.ciga</groupId>
        <artifactId>ciga-maven-plugin</artifactId>
        <version>${project.version}</version>
        <executions>
          <execution>
            <!-- Named, so that "mvn clean" need not find the plugin to learn it. -->
            <phase>generate-sources</phase>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <ontology>../../ontologies/fish-tank.ttl</ontology>
              <packageName>org.ciga.examples.fishtank.contract</packageName>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <configuration>
              <filters combine.children="append">
                <!-- LWJGL's main jars have the same checksums. -->
                <filter>
                  <artifact>org.lwjgl:*:jar:natives-*</artifact>
                  <excludes>
                    <exclude>**/*.sha1</exclude>
                  </excludes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
